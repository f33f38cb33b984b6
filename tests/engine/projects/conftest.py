import pytest

from tussis.engine.jobs.job import Job
from tussis.engine.projects.importing import plan_import
from tussis.engine.projects.store import ProjectStore


@pytest.fixture
def project(tmp_path):
    with ProjectStore.create(tmp_path / "p.tussis-project") as made:
        yield made


@pytest.fixture
def filled(project, labelled_table):
    plan_import(labelled_table).run(project, Job())
    return project
