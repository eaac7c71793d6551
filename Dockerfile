FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN node scripts/setup.js && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/schema schema
COPY --from=build /app/dist dist
# The user may add a file, such as a backup, to the working folder. The sticky bit keeps it from replacing the program.
RUN chgrp node /app && chmod 1775 /app && install -d -o node -g node /backups
# The image holds no mongod: give it MONGODB_URI.
ENV HOST=0.0.0.0 PORT=4000
USER node
EXPOSE 4000
HEALTHCHECK --interval=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["serve"]
