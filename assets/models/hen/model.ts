import { fowl } from '../kit/fowl.ts';

export default fowl({
  body: ['#f0e0c0', '#fffaf0', '#f4ead8'],
  neck: '#fffaf0',
  tail: '#e0d0b0',
  size: 1.05,
  finery: 1,
});
