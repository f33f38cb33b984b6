[componentInstances:cComponentManager]
instance[names].type = cExternalSink

[names:cExternalSink]
reader.dmLevel = func
