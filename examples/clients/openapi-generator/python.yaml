'!include': common.yaml
generatorName: python
outputDir: generated/python
