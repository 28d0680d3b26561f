// Listed, so that the rest is left out of the shell. Remotes rely on these names: add, but never remove.
export { createGlobalStyle, css, default, keyframes, styled } from 'styled-components';
