# Not run in CI, which has no container engine. It installs the same tarball that CI checks.
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund && npm pack --pack-destination /tmp

FROM node:24-slim
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global --no-audit --no-fund /packed/worldforge-*.tgz \
  && npm cache clean --force \
  && install --directory --owner node --group node /world /world/content-packages
USER node
WORKDIR /world
ENV NODE_ENV=production HOST=0.0.0.0
EXPOSE 4000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 4000}/readyz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
CMD ["worldforge", "serve"]
