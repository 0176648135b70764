name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # Debian, because Ubuntu ships Chromium only as a snap.
    container:
      image: node:24-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results

  cypress:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - run: npm ci --prefix apps/cypress
      - name: Run the smoke suite on a fresh demo
        run: |
          npm start &
          curl --fail --silent --output /dev/null --retry 100 --retry-delay 3 --retry-all-errors http://localhost:3000/api/v1/demo
          npm test --prefix apps/cypress
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: cypress-results
          path: test-results

  install-from-git:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm run check:package -- --from-git

  docker:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    defaults:
      run:
        working-directory: docker
    steps:
      - uses: actions/checkout@v4
      - name: Fill in the settings
        run: |
          printf '%s\n' APP_HOST=app.localhost SCORM_HOST=scorm.localhost TLS=internal > .env
          for name in POSTGRES_PASSWORD SESSION_SECRET ENCRYPTION_KEY; do echo "$name=$(openssl rand -hex 32)"; done >> .env
      - run: docker compose build
      - run: docker compose up --wait
      - run: docker compose cp proxy:/data/caddy/pki/authorities/local/root.crt .
      - run: curl --fail --retry 5 --retry-all-errors --cacert root.crt https://app.localhost/api/v1/health
      - run: docker compose exec worker dopusk backup
      - run: docker compose logs
        if: failure()
