'!include': common.yaml
generatorName: go
outputDir: generated/go
withGoMod: false
