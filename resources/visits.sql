-- Version 2 of a station's records. A change needs a new version and a migration in engine/kiosk/visits.py.

-- Only the day is kept, and rows are ordered by their random codes, so nothing tells who came when.
CREATE TABLE visits (
    code TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    outcome TEXT NOT NULL,
    step TEXT NOT NULL,
    symptoms TEXT, -- NULL where the question was skipped.
    cough_days INTEGER,
    skipped TEXT NOT NULL,
    unusable TEXT NOT NULL
) WITHOUT ROWID;

-- The letter keeps a spreadsheet from reading the id as a number.
CREATE TABLE station AS SELECT 'S' || hex(randomblob(4)) AS id;

CREATE TABLE scores (
    code TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    checksum TEXT NOT NULL,
    model TEXT NOT NULL,
    condition TEXT NOT NULL,
    score REAL NOT NULL,
    band TEXT NOT NULL,
    likelihood REAL,
    prevalence REAL,
    PRIMARY KEY (code, checksum)
) WITHOUT ROWID;

CREATE TABLE laboratory (
    code TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    condition TEXT NOT NULL,
    positive INTEGER NOT NULL,
    PRIMARY KEY (code, condition)
) WITHOUT ROWID;

-- Only with the visitor's consent. The samples are float32.
CREATE TABLE recordings (
    code TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    sound TEXT NOT NULL,
    kept_until TEXT NOT NULL,
    rate INTEGER NOT NULL,
    samples BLOB NOT NULL,
    PRIMARY KEY (code, sound)
) WITHOUT ROWID;
