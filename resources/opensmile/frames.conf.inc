[componentInstances:cComponentManager]
instance[descriptors].type = cExternalSink
instance[deltas].type = cExternalSink

[descriptors:cExternalSink]
reader.dmLevel = lld

[deltas:cExternalSink]
reader.dmLevel = lld_de
