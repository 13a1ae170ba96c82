// PostGraphile as it comes, with plain lists and no authentication. It is installed in the working folder.
const { createServer } = require('node:http');
const installed = require('node:module').createRequire(`${process.cwd()}/`);

const { postgraphile } = installed('postgraphile');
const { makePgService } = installed('postgraphile/adaptors/pg');
const { grafserv } = installed('postgraphile/grafserv/node');
const { PostGraphileAmberPreset } = installed('postgraphile/presets/amber');

const served = postgraphile({
  extends: [PostGraphileAmberPreset],
  schema: { defaultBehavior: '+list -connection' },
  pgServices: [makePgService({ connectionString: process.env.DATABASE_URL, schemas: ['peer'] })],
}).createServ(grafserv);

const server = createServer();
served.addTo(server).then(() => {
  server.listen(0, '127.0.0.1', () =>
    console.log(JSON.stringify({ url: `http://127.0.0.1:${server.address().port}` })),
  );
});
