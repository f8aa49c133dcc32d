apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # Set newName to wherever you pushed the image.
  - name: solitaire-solver
    newName: solitaire-solver
    newTag: 1.2.0
