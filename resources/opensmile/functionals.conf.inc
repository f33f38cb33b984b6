[componentInstances:cComponentManager]
instance[functionals].type = cExternalSink

[functionals:cExternalSink]
reader.dmLevel = func
