apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: solitaire-solver
  labels:
    app.kubernetes.io/name: solitaire-solver
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: solitaire-solver
