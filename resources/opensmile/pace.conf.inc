[componentInstances:cComponentManager]
instance[pace].type = cExternalSink

; The frames' step, so that it keeps level with the other readers of the audio.
[pace:cExternalSink]
reader.dmLevel = wave
blocksize_sec = 0.01
