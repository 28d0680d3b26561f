import { Button, NativeModal, Text, toast } from '@leadflow/shared-ui';
import { Field, Input } from '@leadflow/shared-ui/app';
import {
  ConfirmDialog,
  Dialog,
  FormDialog,
  Menu,
  MultiSelectFilter,
  Popover,
  SidePanel,
} from '@leadflow/shared-ui/overlays';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';

const CITIES = ['Bogotá', 'Lima', 'Madrid'].map((value) => ({ value, label: value }));

export function ConfirmDialogExample(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Pedir confirmación
      </Button>
      <ConfirmDialog
        open={isOpen}
        onClose={close}
        onConfirm={close}
        title="¿Borrar la visita?"
        confirmLabel="Borrar"
        destructive
      />
    </>
  );
}

export function DialogExample(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Abrir el diálogo
      </Button>
      <Dialog open={isOpen} onClose={close} title="Nueva visita">
        <Text>Aquí va el formulario.</Text>
      </Dialog>
    </>
  );
}

export function FormDialogExample(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Abrir el formulario
      </Button>
      {isOpen && (
        <FormDialog title="Nueva visita" onSubmit={close} onClose={close}>
          <Field label="Lugar">
            <Input data-autofocus />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

export function MenuExample(): ReactElement {
  return (
    <Menu
      align="start"
      trigger={<Button variant="secondary">Acciones</Button>}
      items={[
        { label: 'Editar', icon: Pencil, onSelect: () => toast.info('Elegiste Editar') },
        'separator',
        {
          label: 'Borrar',
          icon: Trash2,
          destructive: true,
          onSelect: () => toast.info('Elegiste Borrar'),
        },
      ]}
    />
  );
}

export function MultiSelectFilterExample(): ReactElement {
  const [cities, setCities] = useState(['Lima']);
  return <MultiSelectFilter label="Ciudad" options={CITIES} values={cities} onChange={setCities} />;
}

export function NativeModalExample(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Abrir la ventana
      </Button>
      {isOpen && (
        <NativeModal aria-label="Ventana" onClose={close}>
          <Button onClick={close}>Cerrar</Button>
        </NativeModal>
      )}
    </>
  );
}

export function PopoverExample(): ReactElement {
  return (
    <Popover
      label="Origen"
      align="start"
      trigger={<Button variant="secondary">Ver el origen</Button>}
    >
      <Text>Tomado del sitio web de la empresa.</Text>
    </Popover>
  );
}

export function SidePanelExample(): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => setIsOpen(false);
  return (
    <>
      <Button variant="secondary" onClick={() => setIsOpen(true)}>
        Abrir el panel
      </Button>
      <SidePanel open={isOpen} onClose={close} title="Lucía Gómez">
        <Text>Aquí va la ficha.</Text>
      </SidePanel>
    </>
  );
}
