import pytest

from engine.datasets.project import Project
from engine.jobs import Job
from engine.workspace.importing import plan_import


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "p.tussis-project") as made:
        yield made


@pytest.fixture
def filled(project, labelled_table):
    plan_import(labelled_table).run(project, Job())
    return project
