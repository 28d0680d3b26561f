import { rspack, type RspackPluginInstance } from '@rspack/core';

/**
 * Has Chromium compile these scripts whole on another thread, instead of function by function as
 * they run. It goes in after the minifier, which would drop it.
 */
export function compileHint(scripts: RegExp): RspackPluginInstance {
  return new rspack.BannerPlugin({
    banner: '//# allFunctionsCalledOnLoad',
    raw: true,
    test: scripts,
    stage: rspack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}
