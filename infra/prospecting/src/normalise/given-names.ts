import { fold } from '../text/fold';
import { wordSet } from '../text/lists';

const GIVEN_NAMES = wordSet(
  `adrian adriana agustin alba alberto alejandra alejandro alex alexander alfonso alfredo alicia
  alvaro amparo ana andrea andres angel angela angelica antonia antonio armando arturo beatriz
  bernardo blanca bruno camila camilo carla carlos carmen carolina catalina cecilia cesar clara
  claudia claudio cristian cristina daniel daniela david diana diego dolores eduardo elena elizabeth
  emilio emily emma enrique ernesto esteban esther eva fabian federico felipe fernanda fernando
  francisca francisco gabriel gabriela gerardo german gloria gonzalo guadalupe guillermo gustavo
  hector hernan hugo ignacio ines inigo irene isabel ivan jaime james jane javier jennifer jesus
  jhon jimena joan joaquin john jordi jorge jose josefa juan juana julia julian juliana julio karen
  laura leonardo leticia liliana lorena lucas lucia luis luisa luz manuel manuela marcela marcelo
  marco marcos margarita maria mariana marina mario marta martha martin mary mateo matias mauricio
  mercedes michael miguel monica natalia nicolas nuria olga omar oscar pablo paola patricia paula
  pedro peter pilar rafael ramon raquel raul ricardo robert roberto rocio rodrigo rosa ruben salvador
  samuel sandra santiago sara sarah sebastian sergio silvia sofia sonia susana teresa tomas valentina
  valeria veronica vicente victor victoria william ximena yolanda`,
);

/** Whether a name or a mailbox starts with a common given name: `Ana Ruiz`, `ana.ruiz@…`. */
export function startsWithGivenName(text: string): boolean {
  return GIVEN_NAMES.has(/^[a-z]+/.exec(fold(text))?.[0] ?? '');
}
