{
  "name": "@precinct/__name__",
  "version": "1.0.0",
  "private": true,
  "description": "__Title__",
  "scripts": {
    "build": "precinct-build"
  },
  "dependencies": {
    "@precinct/shared-api": "workspace:*",
    "@precinct/shared-auth": "workspace:*",
    "@precinct/shared-ui": "workspace:*",
    "antd": "catalog:",
    "react": "catalog:"
  },
  "devDependencies": {
    "@precinct/tooling": "workspace:*"
  }
}
