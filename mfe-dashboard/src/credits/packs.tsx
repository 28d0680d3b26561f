import {
  Button,
  Card,
  formatCount,
  formatCurrency,
  Grid,
  Skeleton,
  Stack,
  Text,
} from '@leadflow/shared-ui';
import { QueryState, Section } from '@leadflow/shared-ui/app';
import type { ReactElement } from 'react';
import { usePacks } from './credit-queries';
import { PriceTag } from './price-tag';
import type { OfferListProps } from './purchase-dialog';

export function Packs({ canBuy, onChoose }: OfferListProps): ReactElement {
  const packs = usePacks();

  return (
    <Section title="Paquetes" description="Un solo pago, con cualquier plan.">
      <QueryState
        query={packs}
        skeleton={<Skeleton height={180} />}
        errorTitle="No pudimos cargar los paquetes"
        isEmpty={(rows) => rows.length === 0}
        empty={<Text tone="muted">Ahora mismo no hay paquetes a la venta.</Text>}
      >
        {(rows) => (
          <Grid min={220}>
            {rows.map(({ id, name, credits, price }) => {
              const title = formatCount(credits, 'crédito', 'créditos');
              const choose = (): void =>
                onChoose({
                  purchase: { kind: 'pack', packId: id },
                  title: `Paquete de ${title}`,
                  amount: price,
                  terms: 'Un solo pago. Los créditos no caducan.',
                });
              return (
                <Card key={id} title={title} description={name} headingLevel={3}>
                  <Stack>
                    <PriceTag amount={price} note={`${formatCurrency(price / credits)} por lead`} />
                    <Button fullWidth disabled={!canBuy} onClick={choose}>
                      Comprar {title}
                    </Button>
                  </Stack>
                </Card>
              );
            })}
          </Grid>
        )}
      </QueryState>
    </Section>
  );
}
