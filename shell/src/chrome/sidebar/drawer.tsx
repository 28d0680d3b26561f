import { color, IconButton, Logo, NativeModal, Row } from '@leadflow/shared-ui';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';

import type { NavigationItem } from '../../navigation/navigation-item';
import { NavigationList } from './navigation-list';

const slideFromLeft = keyframes`from { translate: -100%; }`;

const StyledDrawer = styled(NativeModal)`
  display: flex;
  width: min(280px, 85vw);
  height: 100dvh;
  max-height: none;
  flex-direction: column;
  margin: 0;
  border-right: 1px solid ${color.border};
  animation: ${slideFromLeft} 180ms ease-out;

  > :first-child {
    padding: 10px 10px 10px 16px;
  }
  a {
    height: 42px;
  }
`;

export interface DrawerProps {
  navigation: NavigationItem[];
  onClose: () => void;
}

export function Drawer({ navigation, onClose }: DrawerProps): ReactElement {
  return (
    <StyledDrawer aria-label="Menú" onClose={onClose}>
      <Row justify="between">
        <Logo />
        <IconButton icon={X} label="Cerrar menú" onClick={onClose} />
      </Row>
      <NavigationList navigation={navigation} onChoose={onClose} />
    </StyledDrawer>
  );
}
