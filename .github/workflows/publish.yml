# Tests every push, then publishes what has passed. See docs/publishing.md.
name: Test and publish

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

# The runs of one branch take turns, so that an older push can never deploy after a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-24.04
    # `.ci/run` installs Debian's browsers and compilers, as root.
    container: rust:1-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Let git read the checkout, which belongs to another user
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - name: Keep the files that were tested, for the next job
        uses: actions/upload-pages-artifact@v5
        with:
          path: www/dist

  pages:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          # The build runs our dependencies' code, which must not get a token that can write.
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: npm run release -- "$GITHUB_REF_NAME"
      - name: Attach the files to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The release exists already if the tag was made on GitHub's Releases page. Otherwise it is
        # created together with its files, because an immutable release accepts none afterwards.
        run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" target/publish/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" target/publish/* --generate-notes
          fi
