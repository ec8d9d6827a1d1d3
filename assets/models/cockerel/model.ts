import { fowl } from '../kit/fowl.ts';

export default fowl({
  body: ['#503028', '#a84828', '#c05828'],
  neck: '#f0a038',
  tail: '#1c6c64',
  size: 1.25,
  finery: 1.6,
});
