-- Version 4 of a project. A change needs a new version and a migration in engine/projects/store/migration.py.

CREATE TABLE folders (id INTEGER PRIMARY KEY, relative TEXT NOT NULL, absolute TEXT NOT NULL);

-- AUTOINCREMENT, so that the number of a withdrawn recording never comes to mean another.
CREATE TABLE recordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    folder INTEGER NOT NULL,
    path TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    details TEXT NOT NULL DEFAULT '{}'
);

-- What each recording's file held, by which it is known after a move.
CREATE TABLE contents (recording INTEGER PRIMARY KEY, key TEXT NOT NULL);

-- What a corrected cell was imported as, so that importing that again does not take the correction back.
CREATE TABLE corrections (
    recording INTEGER NOT NULL,
    name TEXT NOT NULL,
    imported TEXT NOT NULL,
    PRIMARY KEY (recording, name)
) WITHOUT ROWID;

-- The labels of recordings, and the tiers of regions.
CREATE TABLE schemes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    of_regions INTEGER NOT NULL DEFAULT 0,
    kind TEXT NOT NULL DEFAULT 'yes-no' CHECK (kind IN ('yes-no', 'classes', 'tags', 'number')),
    locked INTEGER NOT NULL DEFAULT 0,
    choices TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(choices)),
    earlier TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(earlier)),
    headings TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(headings)),
    UNIQUE (name, of_regions)
);

CREATE TABLE labels (
    task TEXT NOT NULL,
    annotator TEXT NOT NULL,
    recording INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (task, annotator, recording)
) WITHOUT ROWID;

-- An annotator's labels as a table last gave them, so that importing it again does not take their changes back.
CREATE TABLE imported_opinions (
    task TEXT NOT NULL,
    annotator TEXT NOT NULL,
    recording INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (task, annotator, recording)
) WITHOUT ROWID;

-- What an adjudicator has settled.
CREATE TABLE decisions (
    task TEXT NOT NULL,
    recording INTEGER NOT NULL,
    value TEXT NOT NULL,
    adjudicator TEXT NOT NULL,
    PRIMARY KEY (task, recording)
) WITHOUT ROWID;

-- AUTOINCREMENT, so that undoing a deletion never overwrites a region that another window has added since.
CREATE TABLE regions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    recording INTEGER NOT NULL,
    start REAL NOT NULL,
    stop REAL NOT NULL,
    label TEXT NOT NULL,
    tier TEXT NOT NULL,
    annotator TEXT NOT NULL
);
CREATE INDEX regions_by_recording ON regions (recording);

CREATE TABLE models (name TEXT PRIMARY KEY, identity TEXT NOT NULL, task TEXT NOT NULL);

-- What models say is kept apart from what people say.
CREATE TABLE suggestions (
    model TEXT NOT NULL,
    recording INTEGER NOT NULL,
    value REAL NOT NULL,
    seen INTEGER NOT NULL,
    PRIMARY KEY (model, recording)
) WITHOUT ROWID;

CREATE TABLE counts (
    recording INTEGER PRIMARY KEY,
    seconds REAL NOT NULL,
    coughs INTEGER NOT NULL,
    bouts INTEGER NOT NULL
);

CREATE TABLE proposals (
    recording INTEGER NOT NULL,
    start REAL NOT NULL,
    stop REAL NOT NULL,
    PRIMARY KEY (recording, start)
) WITHOUT ROWID;

-- The proposals that someone has accepted or rejected.
CREATE TABLE reviews (
    recording INTEGER NOT NULL,
    annotator TEXT NOT NULL,
    start REAL NOT NULL,
    PRIMARY KEY (recording, annotator, start)
) WITHOUT ROWID;

-- The annotators' regions that an adjudicator has turned down.
CREATE TABLE rejections (region INTEGER PRIMARY KEY, recording INTEGER NOT NULL, annotator TEXT NOT NULL);

CREATE TABLE exclusions (recording INTEGER PRIMARY KEY, reason TEXT NOT NULL);

CREATE TABLE excluded_people (person TEXT PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE protocol (id INTEGER PRIMARY KEY CHECK (id = 1), content TEXT NOT NULL);

CREATE TABLE consents (
    id INTEGER PRIMARY KEY,
    speaker TEXT NOT NULL,
    given TEXT NOT NULL,
    taken_by TEXT NOT NULL,
    text TEXT NOT NULL,
    answers TEXT NOT NULL CHECK (json_valid(answers))
);

-- Digests of the ids and the files of people who have withdrawn, so that no import brings them back.
CREATE TABLE withdrawals (mark TEXT PRIMARY KEY) WITHOUT ROWID;

-- The exports and models that were made from the project, which a withdrawal has to list.
CREATE TABLE copies (path BLOB PRIMARY KEY) WITHOUT ROWID;

-- A training. AUTOINCREMENT, so that the number of a deleted run never comes to mean another.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    task TEXT NOT NULL,
    identity TEXT NOT NULL,
    withdrawn INTEGER NOT NULL,
    record TEXT NOT NULL
);

-- Apart from the runs, so that renaming a label does not copy them.
CREATE TABLE run_files (run INTEGER PRIMARY KEY, model BLOB NOT NULL, report BLOB);

-- The table that a run was given. Only a file that the run took up has a digest.
CREATE TABLE run_rows (
    run INTEGER NOT NULL,
    position INTEGER NOT NULL,
    recording INTEGER NOT NULL,
    person TEXT NOT NULL,
    digest TEXT,
    facts TEXT NOT NULL,
    PRIMARY KEY (run, position)
);

-- What a run held out. The label is JSON, and the scores are little-endian doubles.
CREATE TABLE run_scores (
    run INTEGER NOT NULL,
    position INTEGER NOT NULL,
    recording INTEGER NOT NULL,
    start REAL NOT NULL,
    stop REAL NOT NULL,
    label TEXT NOT NULL,
    scores BLOB NOT NULL,
    PRIMARY KEY (run, position)
);
