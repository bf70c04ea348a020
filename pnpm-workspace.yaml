packages:
  - packages/*
  - apps/*
engineStrict: true
allowBuilds:
  esbuild: false
  workerd: false
