#!/usr/bin/env bash
# Applies deploy/kubernetes to a real API server on loopback, under the restricted Pod Security Standard, and has
# Compose read deploy/compose.yaml. There is no node, so nothing is scheduled.
# conda-forge has the tools: kubernetes-server, kubernetes-client, etcd and docker-compose.
# shellcheck source=scripts/lib.sh
source "$(dirname "$0")/lib.sh"
need etcd kube-apiserver kubectl openssl jq

store=http://127.0.0.1:$(free_port)
etcd --data-dir "$scratch/etcd" --listen-client-urls "$store" --advertise-client-urls "$store" \
    --listen-peer-urls "http://127.0.0.1:$(free_port)" >"$scratch/etcd.log" 2>&1 &

port=$(free_port)
token=$(openssl rand -hex 16)
echo "$token,tester,1,system:masters" >"$scratch/tokens.csv"
openssl genrsa -out "$scratch/accounts.key" 2048 2>/dev/null
kube-apiserver --etcd-servers "$store" --bind-address 127.0.0.1 --secure-port "$port" --cert-dir "$scratch/certs" \
    --advertise-address 127.0.0.1 --endpoint-reconciler-type none --service-cluster-ip-range 10.96.0.0/24 \
    --token-auth-file "$scratch/tokens.csv" --authorization-mode RBAC --service-account-issuer https://localhost \
    --service-account-key-file "$scratch/accounts.key" --service-account-signing-key-file "$scratch/accounts.key" \
    >"$scratch/apiserver.log" 2>&1 &
api_server=$!
# It cannot stop cleanly once its store has gone.
trap 'kill "$api_server" && wait "$api_server"; clean_up' EXIT

kube() {
    kubectl --kubeconfig /dev/null --cache-dir "$scratch/cache" --server "https://127.0.0.1:$port" --token "$token" \
        --certificate-authority "$scratch/certs/apiserver.crt" --namespace solitaire --warnings-as-errors "$@"
}
retry kube get --raw /readyz
echo "API server $(kube get --raw /version | jq -r .gitVersion)"

kube create namespace solitaire
kube create serviceaccount default
kube label namespace solitaire pod-security.kubernetes.io/{enforce,warn}=restricted
kube apply --validate=strict --kustomize "$root/deploy/kubernetes"

# No controller runs here, so make the pod that one would, and see that the others would find it.
kube get deployment solitaire-solver --output json |
    jq '.spec.template | .metadata.name = "sample" | . + {apiVersion: "v1", kind: "Pod"}' | kube create --filename -
for kind in service poddisruptionbudget; do
    selector=$(kube get "$kind" solitaire-solver --output json |
        jq -r '.spec.selector | .matchLabels // . | to_entries | map("\(.key)=\(.value)") | join(",")')
    check "the $kind selects the pod" "$(kube get pods --selector "$selector" --output name | wc -l) == 1"
done
kube get "$(kube get hpa solitaire-solver --output json | jq -r '.spec.scaleTargetRef | "\(.kind)/\(.name)"')" >/dev/null
echo "ok: the autoscaler's target exists"

compose=(docker compose)
if command -v docker-compose >/dev/null; then compose=(docker-compose); fi
"${compose[@]}" --file "$root/deploy/compose.yaml" config --quiet
echo "ok: $("${compose[@]}" version) accepts compose.yaml"
