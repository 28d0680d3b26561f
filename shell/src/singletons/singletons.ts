// The build reads this file's imports to record which names the shell offers to remotes.
import * as sharedAuth from '@leadflow/shared-auth';
import * as sharedUi from '@leadflow/shared-ui';
import * as jotai from 'jotai';
import * as jotaiReact from 'jotai/react';
import * as jotaiVanilla from 'jotai/vanilla';
import * as react from 'react';
import * as reactDom from 'react-dom';
import * as jsxRuntime from 'react/jsx-runtime';

import * as reactQuery from './subsets/@tanstack/react-query';
import * as reactRouter from './subsets/react-router-dom';
import * as styledComponents from './subsets/styled-components';

export const EAGER_SINGLETONS: Record<string, object> = {
  react,
  'react/jsx-runtime': jsxRuntime,
  'react-dom': reactDom,
  'react-router-dom': reactRouter,
  'styled-components': styledComponents,
  jotai,
  'jotai/react': jotaiReact,
  'jotai/vanilla': jotaiVanilla,
  '@tanstack/react-query': reactQuery,
  '@leadflow/shared-auth': sharedAuth,
  '@leadflow/shared-ui': sharedUi,
};

export const LAZY_SINGLETONS: Record<string, () => Promise<object>> = {
  '@leadflow/shared-ui/app': () =>
    import(/* webpackChunkName: 'shared-ui-app' */ '@leadflow/shared-ui/app'),
  '@leadflow/shared-ui/overlays': () =>
    import(/* webpackChunkName: 'shared-ui-overlays' */ '@leadflow/shared-ui/overlays'),
  '@leadflow/shared-ui/charts': () =>
    import(/* webpackChunkName: 'shared-ui-charts' */ '@leadflow/shared-ui/charts'),
};
