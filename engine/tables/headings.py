"""The headings under which people put the columns that Tussis knows."""

import re

FILE = re.compile(r"(audio|wav|sound)?[ _]?(file|path)[ _]?(name|path)?|audio|recording|clip")
SPEAKER = re.compile(r"(speaker|subject|participant|patient|person)([ _-]?id)?")
FOLD = re.compile(r"fold[ _-]?\d+")
DATE = re.compile(r".*(?<![a-z])(date|datum|fecha).*")
BIRTH = re.compile(r".*(birth|born|geburt|nacimiento|(?<![a-z])dob(?![a-z])).*")
_UNIT = r"([ _]?time)?[ _]?[(\[]?(s|secs?|seconds|ms)?[)\]]?"
START, END = re.compile(f"(span )?(start|begin|onset){_UNIT}"), re.compile(f"(span )?(end|stop|offset){_UNIT}")
DURATION = re.compile(f"duration{_UNIT}")
SPAN_START, SPAN_END = "span start", "span end"
"""In a project, which may hold other columns called start and end."""
ILLNESS = re.compile(r"onset|symptom|diagnos|vaccin|test|pcr")
