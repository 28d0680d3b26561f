// Everything that needs Headless UI, which no first screen should have to download.
export * from './overlays/bare-dialog';
export * from './overlays/dialogs';
export * from './overlays/docked-panel';
export * from './overlays/form-dialog';
export * from './overlays/menu';
export * from './overlays/multi-select-filter';
export * from './overlays/popover';
export * from './toasts/toast-clearance';
