# One server with its tables on a volume, for Kubernetes 1.30 or newer. Name your own image, and
# point an Ingress or a Gateway at the Service. docs/deployment.md says how to run several.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: gofish
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: 1Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gofish
spec:
  # A second server on the file is refused, so the old one must stop before the new one starts.
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: gofish
  template:
    metadata:
      labels:
        app: gofish
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        # A new volume belongs to root.
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: gofish
          image: registry.example.org/gofish:0.3.0
          env:
            # The network of your ingress controller's pods.
            - name: GOFISH_TRUSTED_PROXIES
              value: 10.0.0.0/8
            # Old copies give way when the volume fills. They do not outlive it, so copy some away.
            - name: GOFISH_BACKUP_FOLDER
              value: /data/backups
          ports:
            - name: http
              containerPort: 8000
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 1
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 5
          lifecycle:
            # It goes on serving while proxies learn that it is leaving.
            preStop:
              sleep:
                seconds: 5
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: tables
              mountPath: /data
      volumes:
        - name: tables
          persistentVolumeClaim:
            claimName: gofish
---
apiVersion: v1
kind: Service
metadata:
  name: gofish
spec:
  selector:
    app: gofish
  ports:
    - name: http
      port: 80
      targetPort: http
