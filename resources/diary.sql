-- Version 1 of a diary. A change needs a new version and a migration in engine/diary/store.py.
-- Times are seconds since 1970 in UTC, and days are written as 2027-01-31.

CREATE TABLE about (name TEXT NOT NULL, cough_began TEXT);

CREATE TABLE periods (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    start REAL NOT NULL,
    stop REAL NOT NULL CHECK (stop >= start),
    live INTEGER NOT NULL
);

CREATE TABLE coughs (period INTEGER NOT NULL REFERENCES periods ON DELETE CASCADE, time REAL NOT NULL);
CREATE INDEX coughs_by_period ON coughs (period);

CREATE TABLE notes (id INTEGER PRIMARY KEY AUTOINCREMENT, content TEXT NOT NULL)
