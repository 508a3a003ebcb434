# Needs the secret VERIFY_SIGNING_KEY and the branch nightly-reports. See docs/scheduling.md.
name: Nightly search

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

concurrency: nightly

permissions:
  contents: write

jobs:
  search:
    runs-on: ubuntu-latest
    timeout-minutes: 350
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Fetch the earlier reports
        id: reports
        uses: actions/checkout@v5
        with:
          ref: nightly-reports
          path: reports/runs

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - run: python -m pip install -c constraints.txt .

      - name: Search, and compare with the run before
        timeout-minutes: 330
        env:
          # A missing secret arrives empty, which stops the run.
          VERIFY_SIGNING_KEY: ${{ secrets.VERIFY_SIGNING_KEY }}
          VERIFY_KEY_PASSPHRASE: ${{ secrets.VERIFY_KEY_PASSPHRASE }}
        run: sh scheduling/nightly.sh reports/runs --profile deep --budget 4h

      - name: Keep the report, or the journal of a run that was cut short
        if: always() && steps.reports.outcome == 'success'
        working-directory: reports/runs
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          for envelope in */report.dsse.json; do
            rm -f "$(dirname "$envelope")/journal.jsonl"
          done
          git add --all -- . ':!*/.lock'
          git diff --cached --quiet || git commit --message "Add the run of $(date -u +%F)"
          git push
