// Brings in the chart library: import it only from code that is loaded lazily.
export * from './charts/column-chart';
export * from './charts/time-series-chart';
