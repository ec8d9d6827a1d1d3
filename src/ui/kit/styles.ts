// All that the kit needs, with or without a game.
import '@fontsource/marcellus/latin-400.css';
import '@fontsource/nunito/latin-700.css';
import '../styles/base.css';
import './styles/surfaces.css';
import './styles/controls.css';
import './styles/fields.css';
import './styles/frame.css';
import './styles/tiles.css';
import './styles/detail.css';
import '../keys/pad-glyph.css';
import '../styles/pad.css';
