packages:
  - packages/*
  - apps/*
  - apps/lab/framework-apps
engineStrict: true
allowBuilds:
  esbuild: false
  workerd: false
