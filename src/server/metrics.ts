import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const LATENCY_BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const EVENT_LOOP_SAMPLE_MS = 100;

/** Counts and timings only: nothing here names a table or a player. */
export class Metrics {
  readonly registry = new Registry();
  readonly tablesCreated = this.#counter('tables_created_total', 'Tables made on this node.');
  readonly entries = this.#counter('entries_total', 'Moves, deals and rolls stored by this node.');
  readonly refusals = this.#counter('refusals_total', 'Requests and connections refused, by code.', ['code']);
  readonly errors = this.#counter('errors_total', 'Failures of the store, a bot or a table.');
  readonly answerSeconds = new Histogram({
    name: 'bananakil_answer_seconds',
    help: 'From a socket’s request to its acknowledgement.',
    buckets: LATENCY_BUCKETS,
    registers: [this.registry],
  });

  /** CPU, memory and event-loop lag. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: EVENT_LOOP_SAMPLE_MS });
  }

  gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `bananakil_${name}`,
      help,
      registers: [],
      collect: () => gauge.set(read()),
    });
    this.registry.registerMetric(gauge);
  }

  #counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `bananakil_${name}`, help, labelNames, registers: [this.registry] });
  }
}
