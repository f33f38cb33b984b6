-- Version 2 of a project. A change needs a new version and a migration in engine/projects/store.py.

CREATE TABLE folders (id INTEGER PRIMARY KEY, relative TEXT NOT NULL, absolute TEXT NOT NULL);

CREATE TABLE recordings (
    id INTEGER PRIMARY KEY,
    folder INTEGER NOT NULL,
    path TEXT NOT NULL,
    note TEXT NOT NULL DEFAULT '',
    details TEXT NOT NULL DEFAULT '{}'
);

-- What each recording's file held, by which it is known after a move.
CREATE TABLE contents (recording INTEGER PRIMARY KEY, key TEXT NOT NULL);

CREATE TABLE tasks (name TEXT PRIMARY KEY);

CREATE TABLE labels (
    task TEXT NOT NULL,
    annotator TEXT NOT NULL,
    recording INTEGER NOT NULL,
    value TEXT NOT NULL CHECK (value IN ('positive', 'negative', 'unsure')),
    PRIMARY KEY (task, annotator, recording)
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
