apiVersion: v1
kind: Service
metadata:
  name: solitaire-solver
  labels:
    app.kubernetes.io/name: solitaire-solver
spec:
  selector:
    app.kubernetes.io/name: solitaire-solver
  ports:
    - name: http
      port: 80
      targetPort: http
      appProtocol: http
