'!include': common.yaml
generatorName: java
outputDir: generated/java
# The JDK's own HTTP client, with Jackson.
library: native
openApiNullable: false
