import { Button, color, radius, Stack, Text } from '@leadflow/shared-ui';
import { Play } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { styled } from 'styled-components';

const LOAD_DELAY_MS = 300;

const StyledScreen = styled.div`
  display: grid;
  aspect-ratio: 16 / 9;
  place-items: center;
  overflow: hidden;
  border-radius: ${radius.lg};
  background: ${color.brandSoft};

  iframe {
    width: 100%;
    height: 100%;
    border: 0;
  }
`;

export interface WelcomeVideoProps {
  service: string;
  url: string;
}

/** Nothing is requested from the video service until the visitor presses play. */
export function WelcomeVideo({ service, url }: WelcomeVideoProps): ReactElement {
  const [stage, setStage] = useState<'idle' | 'asked' | 'shown'>('idle');
  useEffect(() => {
    if (stage !== 'asked') return undefined;
    const timer = setTimeout(() => setStage('shown'), LOAD_DELAY_MS);
    return () => clearTimeout(timer);
  }, [stage]);

  return (
    <StyledScreen>
      {stage === 'shown' ? (
        <iframe
          src={url}
          title="Video de presentación"
          allow="autoplay; fullscreen; picture-in-picture"
          referrerPolicy="strict-origin-when-cross-origin"
        />
      ) : (
        <Stack align="center" gap={10}>
          <Button
            size="lg"
            icon={Play}
            loading={stage === 'asked'}
            onClick={() => setStage('asked')}
          >
            Reproducir video
          </Button>
          <Text size="xs" tone="muted">
            Se cargará desde {service}.
          </Text>
        </Stack>
      )}
    </StyledScreen>
  );
}
