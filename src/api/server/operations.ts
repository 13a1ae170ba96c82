import { type ExecutionArgs, type ExecutionResult, GraphQLError, getOperationAST } from 'graphql';
import type { ServerOptions, SubscribePayload } from 'graphql-ws';
import type { Token } from '../../platform/database/database.ts';
import type { Services } from '../context.ts';
import { LIMITS } from '../limits.ts';
import { maskError, withCode } from '../mask-error.ts';
import type { Connection } from './connection.ts';
import { FanOut, type Results, Subscriber, sharedArguments } from './fan-out.ts';
import type { Metrics } from './metrics.ts';
import type { Allowance, Traffic } from './traffic.ts';
import { openYoga, type Visit } from './yoga.ts';

type Options = Pick<
  ServerOptions<Record<string, unknown> | undefined, Connection>,
  'onSubscribe' | 'onNext' | 'execute' | 'subscribe'
>;

/** graphql-ws passes the root value on from one hook to the next, so it carries what to run. */
const runRoot = ({ rootValue }: ExecutionArgs) =>
  rootValue instanceof Subscriber ? rootValue : (rootValue as () => Promise<Results>)();

/** graphql-ws would send the error's own words when a stream throws. This ends the operation with masked ones. */
function endingInError(results: AsyncIterable<ExecutionResult>, mask: (error: unknown) => GraphQLError) {
  const source = results[Symbol.asyncIterator]();
  let failed = false;
  const guarded: AsyncIterableIterator<ExecutionResult> = {
    async next() {
      if (failed) return { done: true, value: undefined };
      return source.next().catch((error: unknown) => {
        failed = true;
        return { value: { errors: [mask(error)] } };
      });
    },
    return: async () => (await source.return?.()) ?? { done: true, value: undefined },
    [Symbol.asyncIterator]: () => guarded,
  };
  return guarded;
}

/** Runs the operations that arrive on sockets, with the limits and masking of HTTP. */
export function socketOperations(
  app: Services,
  traffic: Traffic,
  metrics: Metrics,
  callerOn: (connection: Connection) => Promise<Token | null>,
): Options {
  const withToken = openYoga(app, metrics, { callers: 'token' });
  const withoutToken = openYoga(app, metrics, { callers: 'anonymous' });
  function envelop(caller: Token | null, allowance?: Allowance) {
    const visit: Visit = { caller, allowance, meter: { values: 0 } };
    return (caller ? withToken : withoutToken).getEnveloped({ visit });
  }
  const fanOut = new FanOut();
  const mask = (error: unknown): GraphQLError => maskError(error, app.log);

  async function run(
    how: 'execute' | 'subscribe',
    args: ExecutionArgs,
    enveloped: ReturnType<typeof envelop>,
  ): Promise<Results> {
    try {
      const results = await enveloped[how]({ ...args, contextValue: await enveloped.contextFactory() });
      return Symbol.asyncIterator in results ? endingInError(results, mask) : results;
    } catch (error) {
      return { errors: [mask(error)] };
    }
  }

  function prepare(
    connection: Connection,
    id: string,
    payload: SubscribePayload,
    enveloped: ReturnType<typeof envelop>,
  ) {
    const { query, variables, operationName } = payload;
    const { schema, parse, validate } = enveloped;
    const args = { schema, document: parse(query), operationName, variableValues: variables };
    const errors = validate(schema, args.document);
    if (errors.length) return errors.map((error: GraphQLError) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));

    if (!getOperationAST(args.document, operationName)) {
      const unnamed = new GraphQLError('Could not determine what operation to execute: check operationName.');
      return [withCode(unnamed, 'OPERATION_RESOLUTION_FAILURE')];
    }

    const given = sharedArguments(args);
    if (!given) {
      const subscribes = getOperationAST(args.document, operationName)?.operation === 'subscription';
      return { ...args, rootValue: () => run(subscribes ? 'subscribe' : 'execute', args, enveloped) };
    }
    const shared = {
      key: JSON.stringify([query, operationName, variables]),
      replays: typeof given.afterVersion === 'number',
      start: () => run('subscribe', args, envelop(null)),
    };
    return {
      schema,
      document: args.document,
      operationName,
      rootValue: new Subscriber(fanOut, shared, connection, id),
    };
  }

  return {
    async onSubscribe({ subscriptions, extra: connection }, id, payload) {
      if (Object.keys(subscriptions).length > LIMITS.operationsPerSocket) {
        const message = `A socket holds at most ${LIMITS.operationsPerSocket} operations: complete one first.`;
        return [new GraphQLError(message, { extensions: { code: 'TOO_MANY_OPERATIONS' } })];
      }
      try {
        const caller = await callerOn(connection);
        const allowance = traffic.allowanceOf(caller, connection.origin.address);
        const tooFast = await allowance.take();
        if (!tooFast) return prepare(connection, id, payload, envelop(caller, allowance));
        metrics.rateLimited.inc();
        const extensions = { code: 'RATE_LIMITED', retryAfterSeconds: tooFast.retryAfterSeconds };
        return [new GraphQLError(tooFast.message, { extensions })];
      } catch (error) {
        return [mask(error)];
      }
    },
    async onNext({ extra: connection }, _id, _payload, { document, operationName }) {
      if (getOperationAST(document, operationName)?.operation !== 'subscription') return undefined;
      // If the token has lapsed, this closes the socket before the event is sent.
      return callerOn(connection).then(
        () => undefined,
        (error: unknown) => ({ errors: [mask(error)] }),
      );
    },
    execute: runRoot,
    subscribe: runRoot,
  };
}
