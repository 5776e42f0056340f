// Served in place of Google's script. It has just what @react-google-maps/api calls, and records what it is told.
(() => {
  const { maps } = window.google;
  const seen = { markers: [], pans: [] };
  window.standIn = seen;

  class Target extends EventTarget {
    constructor(options) {
      super();
      this.options = { ...options };
    }
    setOptions(options) {
      Object.assign(this.options, options);
    }
  }
  for (const name of ['center', 'zoom', 'position', 'icon', 'title', 'zIndex', 'animation', 'map']) {
    Target.prototype[`set${name[0].toUpperCase()}${name.slice(1)}`] = function (value) {
      this.setOptions({ [name]: value });
    };
  }

  maps.Map = class extends Target {
    constructor(_element, options) {
      super(options);
      seen.map = this;
      requestAnimationFrame(() => {
        this.isLaidOut = true;
        this.dispatchEvent(new Event('bounds_changed'));
      });
    }
    getBounds() {
      if (!this.isLaidOut) return undefined;
      const { lat, lng } = this.options.center;
      return { toJSON: () => ({ north: lat + 0.7, south: lat - 0.7, east: lng + 1.2, west: lng - 1.2 }) };
    }
    panTo(centre) {
      seen.pans.push(centre);
      this.setCenter(centre);
    }
  };

  maps.Marker = class extends Target {
    constructor(options) {
      super(options);
      seen.markers.push(this);
    }
  };

  maps.Point = DOMPoint;
  maps.event = {
    addListener(target, type, listener) {
      target.addEventListener(type, listener);
      return { remove: () => target.removeEventListener(type, listener) };
    },
    removeListener: (listener) => listener.remove(),
  };
  maps.importLibrary = async () => maps;

  const callback = new URL(document.currentScript.src).searchParams.get('callback');
  callback.split('.').reduce((owner, name) => owner[name], window)();
})();
