name: line-to-net
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - beautifulsoup4>=4.12
  - formulaic>=1.1
  - ipython>=8.12
  - ipywidgets>=8.1
  - joblib>=1.4
  - jupyterlab>=4.2
  - lazy-loader>=0.4
  - markupsafe>=2.1
  - matplotlib-base>=3.9
  - nbval>=0.11
  - numpy>=2.0
  - pandas>=3.0
  - pillow>=10
  - python-calamine>=0.4
  - scipy>=1.15
  - threadpoolctl>=3.5
  - tqdm>=4.66.3
  - pip
  - pip:
      - .
