import { Color, type ShaderMaterial, Vector4 } from 'three';
import { planOf } from '../../../content/floor-plan.ts';
import { type Interior, THEMES } from '../../../content/interior.ts';
import type { Land, LandMaterialOptions } from '../land.ts';
import type { WorldPart } from '../part.ts';
import { EDGE_REACH_METRES, EDGE_SAMPLES_A_METRE, paintEdgeMap, paintEmblem, paintGlowMap } from './hall-maps.ts';
import { type Look, SWATCHES } from './looks.ts';
import hallChunk from './shaders/hall.glsl?raw';

/** Only the nearest lit torches light the stone. */
const TORCHES = 6;
const TORCH_SIGHT_METRES = 40;

const DEFINES = {
  ...Object.fromEntries(SWATCHES.map((name, index) => [`HALL_${name.toUpperCase()}`, `uSwatches[${index}]`])),
  ...Object.fromEntries(THEMES.map((name, index) => [`IS_${name.toUpperCase()}`, `(uTheme == ${index})`])),
  HALL_SKYLIGHT: `uSwatches[${SWATCHES.length}]`,
  HALL_BOUNCE: `uSwatches[${SWATCHES.length + 1}]`,
  HALL_COLOURS: SWATCHES.length + 2,
  TORCHES,
  EDGE_REACH_METRES: EDGE_REACH_METRES.toFixed(1),
  EDGE_SAMPLES_A_METRE: EDGE_SAMPLES_A_METRE.toFixed(1),
};

/** What an interior's materials share: its colours, its maps and the light of its torches. All themes run the same programs. */
export class Hall implements WorldPart {
  readonly meshes = [];
  private readonly torches = new Float32Array(TORCHES * 4);
  private readonly torchMetres = new Float32Array(TORCHES);
  private readonly torchIndices: number[];
  private readonly uniforms: LandMaterialOptions['uniforms'];

  constructor(
    readonly land: Land,
    interior: Interior,
    { swatches, skylight, bounce }: Look,
  ) {
    const plan = planOf(interior);
    const { west, east, north, south } = plan.extent;
    const { props, descent } = land.context.game.state;
    const colours = SWATCHES.flatMap((name) => new Color(swatches[name]).toArray());
    this.torchIndices = props.all.flatMap(({ rules }, index) => (rules.traits.torch ? index : []));
    this.uniforms = {
      uTheme: { value: THEMES.indexOf(interior.theme) },
      uFloorSeed: { value: descent.floorSeed % 997 },
      uSwatches: { value: new Float32Array([...colours, ...skylight, ...bounce]) },
      uExtent: { value: new Vector4(west, north, east - west, south - north) },
      uEdgeMap: { value: land.own(paintEdgeMap(plan)) },
      uGlowMap: { value: land.own(paintGlowMap(plan, land.scenery.lights?.lamps ?? [])) },
      uEmblem: { value: land.smooth(paintEmblem(interior.theme)) },
      uTorches: { value: this.torches },
    };
  }

  /** A material of the land whose two stages can also call `hall.glsl`. */
  material(options: LandMaterialOptions): ShaderMaterial {
    return this.land.material({
      ...options,
      uniforms: { ...this.uniforms, ...options.uniforms },
      defines: { ...DEFINES, ...options.defines },
      vertexShader: `${hallChunk}\n${options.vertexShader}`,
      fragmentShader: `${hallChunk}\n${options.fragmentShader}`,
    });
  }

  update(): void {
    const { torches, torchMetres, torchIndices } = this;
    const { game, lighting } = this.land.context;
    torches.fill(0);
    torchMetres.fill(TORCH_SIGHT_METRES);
    for (let i = 0; i < torchIndices.length; i++) {
      const { phase, position, rules } = game.state.props.all[torchIndices[i]];
      if (phase !== 'on') continue;
      let farthest = 0;
      for (let slot = 1; slot < TORCHES; slot++) if (torchMetres[slot] > torchMetres[farthest]) farthest = slot;
      const metres = Math.abs(position.x - lighting.uFocus.value.x) + Math.abs(position.z - lighting.uFocus.value.z);
      if (metres >= torchMetres[farthest]) continue;
      torchMetres[farthest] = metres;
      torches[farthest * 4] = position.x;
      torches[farthest * 4 + 1] = position.y + (rules.traits.torch?.flameMetres ?? 0);
      torches[farthest * 4 + 2] = position.z;
      torches[farthest * 4 + 3] = Math.min((1 - metres / TORCH_SIGHT_METRES) * 3, 1);
    }
  }
}
