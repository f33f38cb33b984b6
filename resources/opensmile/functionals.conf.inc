[componentInstances:cComponentManager]
instance[nameless].type = cVectorConcat
instance[functionals].type = cExternalSink

; A sink looks up its columns' names in quadratic time, which for 6,373 takes most of the set-up.
[nameless:cVectorConcat]
reader.dmLevel = func
writer.dmLevel = nameless
processArrayFields = 0
preserveFieldNames = 0

[functionals:cExternalSink]
reader.dmLevel = nameless
