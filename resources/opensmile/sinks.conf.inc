; Each option names a file of this folder, or leaves that part out.
\{\cm[functionals{none.conf.inc}:one row for the clip]}
\{\cm[frames{none.conf.inc}:descriptors and their deltas]}
\{\cm[names{none.conf.inc}:the names of the functionals]}
\{\cm[pace{none.conf.inc}:a call for each step through the audio]}
