apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: solitaire-solver
  labels:
    app.kubernetes.io/name: solitaire-solver
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: solitaire-solver
  minReplicas: 2
  # Anyone can ask for long searches, so this is also the cap on what strangers can make you spend.
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 80
  behavior:
    scaleUp:
      # One 30 s search, or a new pod building its tables, is no reason to grow.
      stabilizationWindowSeconds: 60
