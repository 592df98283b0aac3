name: depot
version: 2.1.0
vars: {suffix: pkg}
