import pytest

import tussis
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


@pytest.fixture
def study(tmp_path):
    """Three people's recordings, with a label of each kind. The files need not exist."""
    rows = [
        "file,speaker,pcr,type,signs,score,age,date",
        "a.wav,p1,Detected,Wet,wheeze; fever,2.50,64,13.04.2020",
        'b.wav,p2,Not detected,dry,,"7,5",31,01.05.2020',
        "c.wav,p2,,Wet,fever,15,unknown,02.06.2020",
        "d.wav,p3,Not detected,WET,,,70,",
    ]
    (tmp_path / "study.csv").write_text("\n".join(rows))
    made = tussis.Project(tmp_path / "study.tussis-project")
    made.add(tmp_path / "study.csv", kind=["pcr=yes-no", "type=classes", "signs=tags", "score=number"], date="date")
    return made
