"""The bundled recipes that a learning curve takes."""

from tussis.engine.training.recipe_files import bundled_recipes, read_toml, recipe_path


def curve_recipes() -> list[str]:
    return [name for name in bundled_recipes() if not _has_parts(name)]


def _has_parts(name: str) -> bool:
    """As `Recipe.has_parts`, but without loading scikit-learn, which would freeze the window."""
    recipe = read_toml(recipe_path(name))
    named = (member.get("sound") for member in recipe["members"])
    sounds = {sound for each in named for sound in (each if isinstance(each, list) else [each])}
    return bool(recipe.get("answers")) or len(sounds) > 1
