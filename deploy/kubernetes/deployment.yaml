apiVersion: apps/v1
kind: Deployment
metadata:
  name: solitaire-solver
  labels:
    app.kubernetes.io/name: solitaire-solver
spec:
  # No replica count: the autoscaler owns it, and applying this file again would reset it.
  selector:
    matchLabels:
      app.kubernetes.io/name: solitaire-solver
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: solitaire-solver
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # 5 s of preStop, 10 s for work in flight, 1 s for the last answers, and a margin.
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: solitaire-solver
      containers:
        - name: solver
          image: solitaire-solver:1.2.0
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: SOLITAIRE_LOG_FORMAT
              value: json
            - name: SOLITAIRE_WORKERS
              value: "2"
            - name: SOLITAIRE_MAX_CONNECTIONS
              value: "1024"
          # docs/deployment.md derives these figures.
          resources:
            requests:
              cpu: "1"
              memory: 1280Mi
            limits:
              cpu: "2"
              memory: 1280Mi
          startupProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 5
            timeoutSeconds: 2
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 10
            timeoutSeconds: 2
            failureThreshold: 6
          lifecycle:
            # SIGTERM closes the listener at once, so first let the Service stop sending connections here.
            # The image has no shell; this action needs Kubernetes 1.30.
            preStop:
              sleep:
                seconds: 5
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
