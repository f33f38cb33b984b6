"""What every public function does around its own work."""

import inspect
import re
from annotationlib import Format
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial, wraps
from os import PathLike
from os.path import expanduser
from typing import Annotated, Any, Unpack, get_args, get_origin

from pydantic import AfterValidator, ConfigDict, Field, TypeAdapter, ValidationError
from threadpoolctl import threadpool_limits

from tussis.engine.base.errors import TussisError
from tussis.engine.base.shared_context import SharedContext

type File = Annotated[str | PathLike[str], AfterValidator(expanduser)]
type Rate = Annotated[int, Field(ge=1000, le=384_000)]
type ModelRate = Annotated[int, Field(ge=8000, le=96_000)]
type Seed = Annotated[int, Field(ge=0, le=2**31)]
type Unchecked[Value] = Value
"""Left to the function, which has a better message for it."""

# A job fills the cores with clips and fits, so the libraries' own threads would only get in each other's way.
_ONE_THREAD_EACH = SharedContext(partial(threadpool_limits, 1, "blas"))
_OPTION = re.compile(r"(?<=\s)--([a-z][a-z-]+)")


def public[**Arguments, Outcome](function: Callable[Arguments, Outcome]) -> Callable[Arguments, Outcome]:
    """Checks the arguments against their annotations."""
    # pandas is slow to load, so some modules name it for the type checker only.
    signature = inspect.signature(function, annotation_format=Format.FORWARDREF)
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in signature.parameters.values()])

    @wraps(function)
    def call(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Outcome:
        try:
            bound = signature.bind(*arguments, **keywords)
        except TypeError as error:
            raise TussisError(f"{function.__qualname__}{plain}: {error}.") from None
        for name, value in bound.arguments.items():
            bound.arguments[name] = _checked(name, signature.parameters[name].annotation, value)
        with _as_tussis_errors(), _ONE_THREAD_EACH:
            return function(*bound.args, **bound.kwargs)

    # The annotations would fill a screen of help().
    call.__signature__ = plain  # type: ignore[attr-defined]
    return call


def _checked(name: str, annotation: Any, value: Any) -> Any:
    if annotation is inspect.Parameter.empty or get_origin(annotation) is Unchecked:
        return value
    if get_origin(annotation) is Unpack:
        known = get_args(annotation)[0].__annotations__
        for key in value.keys() - known.keys():
            raise TussisError(f"There is no option “{key}”. Those for a table are {', '.join(known)}.")
        return {key: _checked(key, known[key], each) for key, each in value.items()}
    try:
        return _adapter(annotation).validate_python(value)
    except ValidationError as error:
        raise TussisError(f"{name}={value!r:.60}: {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from None


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation, config=ConfigDict(arbitrary_types_allowed=True))


@contextmanager
def _as_tussis_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TussisError(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.") from error
    except TussisError as error:
        # A note shows in a traceback, but not in the message that a command prints.
        if (options := _OPTION.findall(f" {error}")) and not hasattr(error, "__notes__"):
            keywords = (f"--{each} is {each.replace('-', '_')}=" for each in dict.fromkeys(options))
            error.add_note(f"In Python, {', and '.join(keywords)}")
        raise
