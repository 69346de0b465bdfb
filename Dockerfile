FROM node:22-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data && ln -s /app/dist/node/cli/main.js /usr/local/bin/bananakil
ENV NODE_ENV=production BANANAKIL_HOST=0.0.0.0 BANANAKIL_PORT=3222 BANANAKIL_DATA=/data
USER node
VOLUME /data
EXPOSE 3222
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.BANANAKIL_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["bananakil"]
CMD ["serve"]
